// The parts of ffprobe's JSON that Weft reads, under ffprobe's own names.

/** One of the notes that travel beside a stream or a frame. Its type decides what else it has. */
export interface SideData {
  readonly side_data_type?: string;
  readonly displaymatrix?: string;
  readonly rotation?: number;
  /** The layout of stereo 3D. */
  readonly type?: string;
  readonly max_content?: number;
  readonly max_average?: number;
  readonly max_luminance?: string;
  readonly min_luminance?: string;
  readonly [chromaticity: `${string}_${"x" | "y"}`]: string | undefined;
}

/** What streams and frames both say of a picture. */
export interface ProbedPicture {
  readonly width?: number;
  readonly height?: number;
  readonly pix_fmt?: string;
  readonly sample_aspect_ratio?: string;
  readonly color_range?: string;
  readonly color_space?: string;
  readonly color_transfer?: string;
  readonly color_primaries?: string;
  readonly chroma_location?: string;
  readonly side_data_list?: readonly SideData[];
  readonly tags?: Readonly<Record<string, string>>;
}

/** One decoded frame. */
export interface ProbedFrame extends ProbedPicture {
  readonly best_effort_timestamp_time?: string;
  /** From ffmpeg 6 on. */
  readonly duration_time?: string;
  readonly pkt_size?: string;
  readonly interlaced_frame?: number;
  readonly top_field_first?: number;
  readonly repeat_pict?: number;
}

/** One stream of any kind. */
export interface ProbedStream extends ProbedPicture {
  readonly index: number;
  readonly id?: string;
  readonly codec_type?: string;
  readonly codec_name?: string;
  readonly codec_tag_string?: string;
  readonly profile?: string;
  readonly extradata?: string;
  readonly field_order?: string;
  readonly start_time?: string;
  readonly duration?: string;
  readonly time_base?: string;
  readonly nb_frames?: string;
  readonly nb_read_packets?: string;
  readonly has_b_frames?: number;
  readonly r_frame_rate?: string;
  readonly avg_frame_rate?: string;
  readonly sample_rate?: string;
  readonly channels?: number;
  readonly sample_fmt?: string;
  readonly bits_per_raw_sample?: string;
  readonly disposition?: { attached_pic?: number };
}

/** One entry of ffmpeg's own table of pixel formats. */
export interface ProbedPixelFormat {
  readonly name: string;
  readonly nb_components: number;
  readonly log2_chroma_w?: number;
  readonly log2_chroma_h?: number;
  readonly flags: { rgb: number; palette: number; alpha: number };
  readonly components?: readonly { bit_depth: number }[];
}

/** A file, and the first frames of one of its video streams. */
export interface ProbeReport {
  readonly format: {
    readonly format_name: string;
    readonly size?: string;
    readonly start_time?: string;
    readonly duration?: string;
    readonly tags?: Readonly<Record<string, string>>;
  };
  readonly streams: readonly ProbedStream[];
  readonly programs?: readonly { streams: readonly { index: number }[] }[];
  readonly chapters?: readonly unknown[];
  readonly frames: readonly ProbedFrame[];
  readonly packets?: readonly { pts_time?: string; dts_time?: string; duration_time?: string }[];
  readonly pixel_formats: readonly ProbedPixelFormat[];
  readonly library_versions: readonly { name: string; major: number }[];
}

/** The side data of a stream and of its frames. */
export function sideDataOf(stream: ProbedStream, frames: readonly ProbedFrame[]): SideData[] {
  return [stream, ...frames].flatMap(({ side_data_list = [] }) => side_data_list);
}

/** A tag's value. Containers differ in the case of its name. */
export function tagOf(owner: Pick<ProbedStream, "tags">, name: string): string | undefined {
  return Object.entries(owner.tags ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
}
