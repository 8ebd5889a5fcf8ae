// Checks the arguments of `reference` as a launch would, and gives them as the body takes them.
import { describe } from "../../base/checks.ts";
import { scalarPacker } from "../../cuda/code/scalar_packing.ts";
import type { Fields, ParameterType, PointerType } from "../../cuda/types/parameters.ts";
import { elementOf, type HostArray, hostArray, u8 } from "../../cuda/types/scalars.ts";
import type { Sampler } from "../body_types.ts";
import { badLength } from "../device_parameters.ts";

/** Makes what the body sees of a pointer's argument. */
type PresentArray = (data: HostArray, type: PointerType, name: string) => unknown;

export function bodyArguments(
  action: string,
  parameters: Fields,
  args: unknown,
  presentArray: PresentArray,
): object {
  const subject = (path: string): string =>
    `Cannot ${action}: ${path ? `"${path}"` : "the arguments"}`;
  const refuse = (path: string, wanted: string, value: unknown): never => {
    throw new TypeError(`${subject(path)} must be ${wanted}, not ${describe(value)}`);
  };

  const members = (fields: Fields, value: unknown, path: string): object => {
    if (typeof value !== "object" || value === null) {
      refuse(path, `an object { ${Object.keys(fields).join(", ")} }`, value);
    }
    return Object.freeze(Object.fromEntries(
      Object.entries(fields).map(([name, type]) => {
        return [
          name,
          present(type, (value as Record<string, unknown>)[name], path ? `${path}.${name}` : name),
        ];
      }),
    ));
  };

  const present = (type: ParameterType, value: unknown, path: string): unknown => {
    switch (type.kind) {
      case "scalar": {
        const packed = new ArrayBuffer(type.size);
        scalarPacker(type, new DataView(packed), 0, subject(path))(value);
        return hostArray(type, packed)[0];
      }
      case "optional":
        return value === null ? null : present(type.present, value, path);
      case "struct":
        return members(type.fields, value, path);
      case "array":
        if ((value as unknown[] | null)?.length !== type.length) {
          refuse(path, `an array of ${type.length}`, value);
        }
        return Object.freeze(
          Array.from(value as unknown[], (item, i) => present(type.element, item, `${path}[${i}]`)),
        );
      case "pointer": {
        const held = elementOf(value);
        if (!held || held !== (type.element ?? held)) {
          refuse(path, `a typed array${type.element ? ` of ${type.element.name}` : ""}`, value);
        }
        const { buffer, byteOffset, byteLength } = value as HostArray;
        const length = byteLength / (type.target ?? u8).size;
        if ((length | 0) !== length) throw badLength(subject(path), type, length);
        // A clamped array would store differently.
        const data = held === u8
          ? new Uint8Array(buffer, byteOffset, byteLength)
          : value as HostArray;
        return presentArray(data, type, path);
      }
      default:
        if (typeof (value as Sampler | null)?.sample !== "function") {
          refuse(path, "an object { sample(x, y, z) }", value);
        }
        return value;
    }
  };

  const given = members(parameters, args, "");
  const extra = Object.keys(args as object).find((name) => !Object.hasOwn(parameters, name));
  if (extra === undefined) return given;
  throw new TypeError(
    `Cannot ${action}: it has no parameter "${extra}", only (${
      Object.keys(parameters).join(", ")
    })`,
  );
}
