// Launches ptx/convert.cuh, which does any conversion.
import fixedBuilds from "../../../ptx/generated/convert_fixed.ts";
import floatBuilds from "../../../ptx/generated/convert_float.ts";
import type { Argument } from "../../cuda/code/kernel.ts";
import type { Context } from "../../cuda/context.ts";
import { struct } from "../../cuda/types/parameters.ts";
import { IDENTITY_GRADE } from "../../image/colour/grade_curve.ts";
import { TRANSFERS } from "../../image/colour/names.ts";
import { loadBuild } from "../../kernels/builds.ts";
import { forEachPlaneSlot, MAX_PLANES } from "../plane_grid.ts";
import type { DeviceJob } from "../step.ts";
import {
  type Conversion,
  forEachScan,
  type Pass,
  type Sampling,
  usesFloats,
} from "./conversion.ts";
import type { FloatChain, Mix } from "./float_chain.ts";
import {
  COLUMNS,
  CURVE,
  fixedMatrixParam,
  floatChainParam,
  layoutValue,
  passFields,
} from "./kernel_params.ts";
import { type LightChange, UNCHANGED_LIGHT } from "./light.ts";
import { columnPattern, columnTable, rowTable, RUN } from "./tap_tables.ts";

const BLOCK = [32, 4] as const;

type FloatChainValue = Argument<typeof floatChainParam>;

/** Puts the tables of one run on the device, where they last as long as `resources`. */
class Arguments {
  constructor(readonly gpu: Context, readonly resources: DisposableStack) {}

  reader(sampling: Sampling | undefined) {
    const { gpu, resources } = this;
    if (!sampling) {
      const weights = [0, 0, 0, 0];
      return { rowTaps: null, columnTaps: null, tapCount: 0, columns: COLUMNS.unread, weights };
    }
    const { across, down } = sampling;
    return {
      rowTaps: down.count === 1 ? null : resources.use(gpu.upload(rowTable(down))),
      columnTaps: across.count === 1 ? null : resources.use(gpu.upload(columnTable(across))),
      tapCount: across.count,
      ...columnPattern(across),
    };
  }

  light(light: LightChange): FloatChainValue["light"] {
    const upload = (table?: Float32Array) =>
      table ? this.resources.use(this.gpu.upload(table)) : null;
    const lift = light.black ** (1 / 2.4);
    return {
      ...light,
      decode: upload(light.decode),
      tone: upload(light.tone),
      primaries: light.primaries.flat(),
      render: Number(light.render),
      unrender: Number(light.unrender),
      encode: TRANSFERS.indexOf(light.encode),
      lift,
      stretch: 1 / (1 - lift),
    };
  }

  floatChain({ toRgb, light, grade, fromRgb }: FloatChain): FloatChainValue {
    const mix = (value: Mix) => ({ ...value, separate: Number(value.separate) });
    return {
      toRgb: mix(toRgb),
      curve: grade ? CURVE.grade : light ? CURVE.light : CURVE.none,
      grade: grade ?? IDENTITY_GRADE,
      light: this.light(light ?? UNCHANGED_LIGHT),
      fromRgb: mix(fromRgb),
    };
  }

  pass({ width, height, reads, writes, arithmetic }: Pass) {
    return {
      readers: Array.from(
        { length: MAX_PLANES },
        (_, plane) => this.reader(reads.find((read) => read?.plane === plane)),
      ),
      width,
      height,
      made: writes.reduce((bits, place, component) => bits | (place ? 1 << component : 0), 0),
      arithmetic: arithmetic.kind === "float"
        ? this.floatChain(arithmetic)
        : { ...arithmetic, biases: arithmetic.biases.map(BigInt) },
    };
  }
}

/** Runs any conversion, with one launch for each pass. */
export async function generalConverter(
  gpu: Context,
  resources: DisposableStack,
  conversion: Conversion,
): Promise<(job: DeviceJob) => void> {
  const floats = usesFloats(conversion);
  const module = await loadBuild(gpu, floats ? floatBuilds : fixedBuilds);
  const kernel = module.kernel("convert", {
    pass: struct({ ...passFields, arithmetic: floats ? floatChainParam : fixedMatrixParam }),
  });
  const [source, target] = [layoutValue(conversion.source), layoutValue(conversion.target)];
  const values = new Arguments(gpu, resources);
  const passesFor = forEachScan(conversion, (passes) => passes.map((pass) => values.pass(pass)));

  return ({ input, output, stream }) => {
    const inputs = forEachPlaneSlot(input.planes.length, (index) => input.planes[index]!);
    const writes = forEachPlaneSlot(output.planes.length, (index) => output.planes[index]!);
    for (const pass of passesFor(input)) {
      const reads = pass.readers.map((reader, index) => ({ ...reader, plane: inputs[index]! }));
      const grid = [
        Math.ceil(pass.width / (BLOCK[0] * RUN)),
        Math.ceil(pass.height / BLOCK[1]),
      ] as const;
      kernel.launch({ pass: { ...pass, reads, writes, source, target } }, {
        grid,
        block: BLOCK,
        stream,
      });
    }
  };
}
