// Device memory: fills, views, copies, and NumPy's .npy files.
import { Context, decodeNpy, encodeNpy, i32 } from "@weft/cuda";

using gpu = await Context.auto();
using numbers = gpu.alloc(i32, 8).fill(0);

// A view shares the memory, and a slice is a copy.
numbers.view(0, 3).write(Int32Array.of(1, 2, 3));
using saved = numbers.slice(0, 3);
numbers.view(2).fill(9);
console.log(await numbers.read()); // 1, 2, 9, 9, 9, 9, 9, 9

// Copies go through a stream, between any two of device, pinned and ordinary memory.
gpu.stream.copy({ from: saved, to: numbers.view(5) });

// Seen as two rows of four, this takes the last two columns. A pitch is in bytes.
const corner = new Int32Array(4);
gpu.stream.copy2D({
  from: { data: numbers.view(2), pitch: 4 * i32.size },
  to: { data: corner },
  width: 2,
  height: 2,
});
console.log(corner); // 9, 9, 2, 3

// Deno.writeFile would save this for numpy.load.
const file = encodeNpy(await numbers.read(), [2, 4]);
const { data, shape } = decodeNpy(file);
using loaded = gpu.upload(data);
console.log(loaded, shape);
