import type { Operand } from "../../parse/mod.ts";
import { type Family, family, type Opcode, type Semantics, type Site, type Type } from "./form.ts";
import { bytesOf, lanesOf, load, store } from "./memory.ts";

const AXES = { "1d": 1, "2d": 2, "3d": 3 };

/** The parts of `[image, {x, y, z}]`, with 0 for the axes that it lacks. */
function locate(site: Site, opcode: Opcode, operand: Operand, type: Type) {
  const [image, vector, ...rest] = operand.kind === "address" ? operand.items : [];
  if (!image || !vector || rest.length > 0) site.refuse("needs [image, {coordinates}]");
  const axes = opcode.choose(AXES)!;
  const given = site.vector(vector, axes === 3 ? 4 : axes);
  const coordinates = [0, 1, 2].map((axis) => axis < axes ? site.read(given[axis]!, type)[0] : "0");
  return { image, axes, coordinates };
}

function writeTexel(site: Site): string {
  return site.vector(site.operand(0), 4).map((target, i) =>
    site.write(target, "b32", [`texel[${i}]`])
  ).join("");
}

function fetch(opcode: Opcode): Semantics {
  return {
    emit(site) {
      const { image, axes, coordinates } = locate(site, opcode, site.operand(1), opcode.type);
      const texture = site.texture(image);
      // There are no mipmaps, so every level is the first.
      if (opcode.has("level")) site.operand(2);
      const channel = opcode.choose({ r: 0, g: 1, b: 2, a: 3 });
      const call = channel !== undefined
        ? `gather(${texture},${channel},${coordinates.slice(0, 2)})`
        : opcode.type === "f32"
        ? `sample(${texture},${axes},${coordinates})`
        : `loadTexel(${texture},${axes},${coordinates})`;
      return `${call};${writeTexel(site)}`;
    },
  };
}

function surface(opcode: Opcode): Semantics | undefined {
  const { type } = opcode;
  const lanes = lanesOf(opcode);
  const bytes = bytesOf(opcode);
  if (bytes > 16) return undefined;
  const writes = opcode.mnemonic === "sust";
  return {
    emit(site) {
      const { image, coordinates } = locate(site, opcode, site.operand(writes ? 0 : 1), "s32");
      const outside = opcode.oneOf(["trap", "clamp", "zero"]);
      const setup = `m=surfaceObject(t,${site.read(image, "u64")[0]},${site.line});` +
        `o=surfaceOffset(m,"${outside}",${bytes},${site.line},${coordinates});`;
      const access = { setup, region: "m.region", offset: "o" };
      const moves = site.vector(site.operand(writes ? 1 : 0), lanes).map((operand, lane) => {
        if (writes) return `if(o>=0){${store(access, type, site.read(operand, type), lane)}}`;
        const [low, high] = load(access, type, lane);
        return site.write(operand, type, [`o<0?0:${low}`, `o<0?0:${high}`]);
      });
      return setup + moves.join("");
    },
  };
}

export const textures: Family[] = [
  family("tex.level?.1d|2d|3d.v4.u32|s32|f32.f32", fetch),
  family("tex.1d|2d|3d.v4.u32|s32|f32.s32", fetch),
  family("tld4.r|g|b|a.2d.v4.u32|s32|f32.f32", fetch),
  family("suld|sust.b.1d|2d|3d.v2|v4?.b8|b16|b32|b64.trap|clamp|zero", surface),
];
