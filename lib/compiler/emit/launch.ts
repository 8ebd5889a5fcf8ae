// What a thread knows of its launch: special registers, and the parameter that Weft adds.
import { LAUNCH_FACTS, LAUNCH_PARAMETER } from "../device_parameters.ts";
import { AXES, type Axis, type LaunchValue } from "../form.ts";
import type { Code } from "./code.ts";

const SPECIAL_REGISTERS = {
  local: "%tid",
  block: "%ctaid",
  blockSize: "%ntid",
  gridSize: "%nctaid",
};

export class Launch {
  /** Positions that were worked out at the start, and so serve everywhere. */
  readonly #positions = new Map<Axis, string>();

  /** See `EmitOptions`. */
  constructor(readonly code: Code, readonly block?: readonly number[], readonly axes = 0) {
    for (const axis of AXES) this.#positions.set(axis, this.#position(axis));
  }

  #position(axis: Axis): string {
    if (this.axes > 0 && !this.block && AXES.indexOf(axis) >= this.axes) {
      return this.code.op("mov", "u32", "0");
    }
    const parts = (["block", "blockSize", "local"] as const).map((it) => this.value(it, axis));
    return this.code.op("mad.lo", "u32", ...parts);
  }

  value(value: LaunchValue, axis: Axis): string {
    const { code } = this;
    const side = this.block?.[AXES.indexOf(axis)];
    if (value === "size") return this.#fact("u32", LAUNCH_FACTS.size + 4 * AXES.indexOf(axis));
    if (value === "position") return this.#positions.get(axis)!;
    if (value === "blockSize" && side) return code.op("mov", "u32", String(side));
    if (value === "local" && side === 1) return code.op("mov", "u32", "0");
    return code.op("mov", "u32", `${SPECIAL_REGISTERS[value]}.${axis}`);
  }

  #all(value: LaunchValue): string[] {
    return AXES.map((axis) => this.value(value, axis));
  }

  #fact(type: "u32" | "u64", offset: number): string {
    return this.code.op("ld.param", type, `[${LAUNCH_PARAMETER}+${offset}]`);
  }

  position(): string[] {
    // Afresh, so that the report does not keep three registers busy throughout.
    return AXES.map((axis) => this.#position(axis));
  }

  /** Whether the thread is one of those that only fill up the last blocks. */
  isSpare(): string {
    const sizes = this.#all("size");
    return this.code.any(
      this.#all("position").slice(0, this.block ? 3 : this.axes).map((at, axis) =>
        this.code.test("ge", "u32", at, sizes[axis]!)
      ),
    );
  }

  /** The thread's place in its block, counted along x first, and the block's size. */
  inBlock(): { index: string; count: string } {
    const { code } = this;
    const [[x, y, z], [width, height, depth]] = [this.#all("local"), this.#all("blockSize")];
    return {
      index: code.op("mad.lo", "u32", code.op("mad.lo", "u32", z!, height!, y!), width!, x!),
      count: code.op("mul.lo", "u32", code.op("mul.lo", "u32", depth!, height!), width!),
    };
  }

  reports(): string {
    return this.code.op("cvta.to.global", "u64", this.#fact("u64", LAUNCH_FACTS.reports));
  }

  kernel(): string {
    return this.#fact("u32", LAUNCH_FACTS.kernel);
  }

  /** Greater for an earlier launch, and within one, for an earlier thread by z, y and then x. */
  rank(): string {
    const { code } = this;
    const wide = (word: string): string => code.make("u64", "cvt.u64.u32", word);
    const [[x, y, z], [width, height]] = [this.position().map(wide), this.#all("size").map(wide)];
    const thread = code.op("mad.lo", "u64", code.op("mad.lo", "u64", z!, height!, y!), width!, x!);
    const launch = code.make("u64", "shl.b64", wide(this.#fact("u32", LAUNCH_FACTS.serial)), "40");
    return code.make("u64", "not.b64", code.op("add", "u64", launch, thread));
  }
}
