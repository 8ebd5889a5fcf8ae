import { decode } from "./compute.ts";
import {
  type Access,
  bitsOf,
  type Family,
  family,
  type Opcode,
  type Semantics,
  type Site,
  type Type,
  type Words,
} from "./form.ts";

const SPACES = ["global", "shared", "local", "const", "param"] as const;
const TYPES = "b8|b16|b32|b64|u8|u16|u32|u64|s8|s16|s32|s64|f32|f64";

export const spaceOf = (opcode: Opcode): string | undefined => opcode.oneOf(SPACES);
export const lanesOf = (opcode: Opcode): number => opcode.choose({ v2: 2, v4: 4, v8: 8 }) ?? 1;

/** The array elements that hold lane `lane` of an access. */
function elements({ region, offset }: Access, type: Type, lane: number): Words {
  const bytes = bitsOf(type) / 8;
  const at = (view: string, shift: number, index: number) => {
    const first = shift ? `${offset}>>${shift}` : offset;
    return `${region}.${view}[${index ? `(${first})+${index}` : first}]`;
  };
  if (bytes === 8) return [at("i32", 2, 2 * lane), at("i32", 2, 2 * lane + 1)];
  return [bytes === 4 ? at("i32", 2, lane) : bytes === 2 ? at("u16", 1, lane) : at("u8", 0, lane)];
}

export function load(access: Access, type: Type, lane = 0): Words {
  const words = elements(access, type, lane);
  return type === "s8" || type === "s16" ? [decode(type, words)] : words;
}

export function store(access: Access, type: Type, value: Words, lane = 0): string {
  return elements(access, type, lane).map((element, i) => `${element}=${value[i]};`).join("");
}

/** How much a load or store moves. */
export const bytesOf = (opcode: Opcode): number => lanesOf(opcode) * bitsOf(opcode.type) / 8;

function transfer(opcode: Opcode): Semantics | undefined {
  const { type } = opcode;
  const lanes = lanesOf(opcode);
  const bytes = bytesOf(opcode);
  const isGlobal = (spaceOf(opcode) ?? "global") === "global" && opcode.mnemonic !== "ldu";
  if (bytes > (isGlobal ? 32 : 16)) return undefined;
  const writes = opcode.mnemonic === "st";
  // Threads talk through these, so each gives the others a turn.
  const yields = opcode.oneOf(["volatile", "relaxed", "acquire", "release"]) !== undefined;
  const how = `${yields ? "strong" : "plain"}${writes ? "Write" : "Read"}` as const;
  const emit = (site: Site) => {
    const access = site.access(site.operand(writes ? 0 : 1), spaceOf(opcode), bytes, how);
    const moves = site.vector(site.operand(writes ? 1 : 0), lanes).map((operand, lane) =>
      writes
        ? store(access, type, site.read(operand, type), lane)
        : site.write(operand, type, load(access, type, lane))
    );
    return (yields ? `yield pause(t,${site.line});` : "") + access.setup + moves.join("");
  };
  return { emit, yields };
}

/** Copies at once. The source may be shorter than the target, whose other bytes become zero. */
function copyToShared(site: Site): string {
  const size = site.operand(2);
  const bytes = size.kind === "integer" ? Number(size.value) : 0;
  if (![4, 8, 16].includes(bytes)) site.refuse("copies only 4, 8 or 16 bytes");
  const [length] = site.operandCount > 3 ? site.read(site.operand(3), "u32") : [bytes];
  const to = site.access(site.operand(0), "shared", bytes, "plainWrite");
  const from = site.access(site.operand(1), "global", 1, "readable");
  return `{${to.setup}const to=m.u8.subarray(o,o+${bytes}).fill(0);` +
    `if(${length}){${from.setup}copyBytes(t,to,m,o,${length},${site.line});}}`;
}

/** Checks its operands, and does nothing. */
const ignored = (count: number): Semantics => ({
  emit(site) {
    site.operand(Math.min(count, site.operandCount) - 1);
    return "";
  },
});

export const loadsAndStores: Family[] = [
  family(`ld.${SPACES.join("|")}?.v2|v4?.${TYPES}`, transfer),
  family(`st.global|shared|local|param?.v2|v4?.${TYPES}`, transfer),
  family(`ld.volatile|relaxed|acquire.global|shared?.v2|v4?.${TYPES}`, transfer),
  family(`st.volatile|relaxed|release.global|shared?.v2|v4?.${TYPES}`, transfer),
  family("ld|st.volatile|relaxed?.global?.v8.b32|u32|s32|f32", transfer),
  family(`ldu.global?.v2|v4?.${TYPES}`, transfer),
  family("cp.async.ca|cg.shared.global", () => ({ emit: copyToShared })),
  family("cp.async.commit_group|wait_all", () => ({ emit: () => "" })),
  family("cp.async.wait_group", () => ignored(1)),
  family("pmevent", () => ignored(1)),
  family("prefetch.global|local?.L1|L2", () => ignored(1)),
  family(
    "createpolicy.fractional.L2::evict_last|L2::evict_normal|L2::evict_first|L2::evict_unchanged.b64",
    () => ignored(2),
  ),
];
