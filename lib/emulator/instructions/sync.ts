import {
  bitsOf,
  type Family,
  family,
  type Opcode,
  type Semantics,
  type Site,
  type Type,
} from "./form.ts";

const yielding = (emit: Semantics["emit"]): Semantics => ({ emit, yields: true });
const word = (site: Site, index: number, type: Type = "b32") =>
  site.read(site.operand(index), type)[0];

/** Waits for the lanes in the last operand. */
function join(site: Site, maskIndex: number, operation: string, value = "0", extra = "0"): string {
  return `yield joinWarp(t,${site.line},${operation},${word(site, maskIndex)},${value},${extra});`;
}

/** Writes a destination that is `d` or `d|p`. */
function writeWithFlag(site: Site, value: string, flag: string): string {
  const target = site.operand(0);
  if (target.kind !== "pair") return site.write(target, "b32", [value]);
  return site.write(target.items[0]!, "b32", [value]) +
    site.write(target.items[1]!, "pred", [`${flag}?1:0`]);
}

function barrier(opcode: Opcode): Semantics {
  const reduces = opcode.has("red");
  const aligned = opcode.mnemonic === "bar" || opcode.has("aligned");
  const first = reduces ? 1 : 0;
  return yielding((site) => {
    const counted = site.operandCount > (reduces ? 3 : 1);
    const count = counted ? word(site, first + 1) : 0;
    const vote = reduces ? word(site, counted ? 3 : 2, "pred") : 0;
    const args = `t,${site.line},${word(site, first)},${count},${vote},${aligned}`;
    if (opcode.has("arrive")) return `arriveAtBarrier(${args});`;
    const result = opcode.choose({
      popc: "t.result",
      and: "t.result===t.extra?1:0",
      or: "t.result?1:0",
    });
    return `yield joinBarrier(${args});` +
      (result ? site.write(site.operand(0), opcode.type, [result]) : "");
  });
}

const VOTES = {
  all: "t.result===t.mask?1:0",
  any: "t.result?1:0",
  uni: "t.result===0||t.result===t.mask?1:0",
  ballot: "t.result",
};

const vote = (opcode: Opcode): Semantics =>
  yielding((site) =>
    join(site, 2, "ballot", word(site, 1, "pred")) +
    site.write(site.operand(0), opcode.type, [opcode.choose(VOTES)!])
  );

const reduce = (opcode: Opcode): Semantics =>
  yielding((site) => {
    const name = opcode.parts[2]! + (opcode.oneOf(["min", "max"]) ? opcode.type : "");
    return join(site, 2, `reductions.${name}`, word(site, 1)) +
      site.write(site.operand(0), "b32", ["t.result"]);
  });

const fence = (): Semantics => ({ emit: () => "fence(t);" });

export const synchronization: Family[] = [
  family("bar.cta?.sync|arrive", barrier),
  family("bar.cta?.red.popc.u32", barrier),
  family("bar.cta?.red.and|or.pred", barrier),
  family("barrier.cta?.sync|arrive.aligned?", barrier),
  family("barrier.cta?.red.popc.aligned?.u32", barrier),
  family("barrier.cta?.red.and|or.aligned?.pred", barrier),
  family("bar.warp.sync", () => yielding((site) => join(site, 0, "ballot"))),

  family("shfl.sync.up|down|bfly|idx.b32", ({ parts }) =>
    yielding((site) => {
      const source = `shuffleSource("${parts[2]}",t.lane,${word(site, 2)},${word(site, 3)})`;
      return join(site, 4, "shuffle", word(site, 1), source) +
        writeWithFlag(site, "t.result", "t.extra>=0");
    })),
  family("vote.sync.all|any|uni.pred", vote),
  family("vote.sync.ballot.b32", vote),
  family("match.any|all.sync.b32|b64", (op) =>
    yielding((site) => {
      const [low, high] = site.read(site.operand(1), op.type);
      const result = op.has("any") ? "t.result" : "t.result===t.mask?t.mask:0";
      return join(site, 2, "match", low, bitsOf(op.type) === 64 ? high : "0") +
        writeWithFlag(site, result, "t.result===t.mask");
    })),
  family("redux.sync.add|min|max.u32|s32", reduce),
  family("redux.sync.and|or|xor.b32", reduce),
  family(
    "activemask.b32",
    () =>
      yielding((site) =>
        `yield pause(t,${site.line});${site.write(site.operand(0), "b32", ["t.result"])}`
      ),
  ),
  family(
    "nanosleep.u32",
    () => yielding((site) => `${word(site, 0)};yield pause(t,${site.line});`),
  ),

  family("membar.cta|gl|sys", fence),
  family("fence.sc|acq_rel?.cta|gpu|sys", fence),
];
