import "../io/ffmpeg/seek_test.ts";
import "../io/ffmpeg/sync_test.ts";
