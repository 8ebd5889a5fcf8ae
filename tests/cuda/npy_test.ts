import { hostArray, SCALARS } from "../../lib/cuda/types/scalars.ts";
import { decodeNpy, encodeNpy } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { dictionary, npy } from "./npy_files.ts";

Deno.test("a written file is byte for byte NumPy's", () => {
  const expected = npy(dictionary("'<u2'", "(2,)").padEnd(117), [1, 0, 2, 1]);
  assert.deepEqual(encodeNpy(Uint16Array.of(1, 258)), expected);
});

deviceTest("every type survives a file and the device", async (gpu) => {
  for (const type of SCALARS) {
    const data = hostArray(type, Uint8Array.from({ length: 6 * type.size }, (_, i) => i).buffer);
    const file = encodeNpy(data, [2, 1, 3]);
    const { data: decoded, shape } = decodeNpy(file);
    assert.deepEqual(encodeNpy(await gpu.upload(decoded).read(), shape), file);
    assert.deepEqual(decoded, data);
  }
});

Deno.test("Fortran order, big-endian, booleans, scalars and later versions are read", () => {
  const read = (...args: Parameters<typeof npy>) => [...decodeNpy(npy(...args)).data];
  assert.deepEqual(read(dictionary("'|u1'", "(2, 3)", "True"), [1, 4, 2, 5, 3, 6]), [
    1,
    2,
    3,
    4,
    5,
    6,
  ]);
  assert.deepEqual(read(dictionary("'|u1'", "(2, 2, 2)", "True"), [0, 4, 2, 6, 1, 5, 3, 7]), [
    0,
    1,
    2,
    3,
    4,
    5,
    6,
    7,
  ]);
  assert.deepEqual(read(dictionary("'>i2'", "(2L,)"), [1, 2, 255, 254], 2), [258, -2]);
  assert.deepEqual(read(dictionary("'|b1'", "(2,)"), [1, 0], 3), [1, 0]);
  assert.deepEqual(read('{"shape":(),"fortran_order":False,"descr":"<f4"}', [0, 0, 128, 63]), [1]);
  assert.deepEqual(read(dictionary("'<f8'", "(0, 5)"), []), []);
});

Deno.test("a bad file is refused by its cause, before allocating", () => {
  const hugeHeader = npy("{}", [], 2).with(11, 0x7f);
  const cases: [Uint8Array, RegExp][] = [
    [npy(dictionary("'<f8'", "(1000000, 1000000)"), [1]), /cut off: shape \(1000000, 1000000\)/],
    [npy(dictionary("'<c8'", "(1,)"), []), /of "<c8": convert it/],
    [npy(dictionary("'|O'", "(1,)"), []), /of "\|O"/],
    [npy(dictionary("[('a', '<f4')]", "(1,)"), []), /of records/],
    [npy(dictionary("'<f4'", "(-1,)"), []), /no valid "shape"/],
    [hugeHeader, /header's length must be .* to 65536/],
    [npy("{}", [], 4), /its version/],
    [Uint8Array.of(0x50, 0x4b, 3, 4), /\.npz/],
    [new Uint8Array(0), /does not start with/],
  ];
  for (const [file, message] of cases) assert.throws(() => decodeNpy(file), message);
  assert.throws(() => encodeNpy(new Uint8Array(5), [2, 3]), /shape \(2, 3\) is not 5/);
});
