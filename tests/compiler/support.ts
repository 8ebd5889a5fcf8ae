import {
  type Context,
  type Fields,
  type HostArray,
  kernel,
  type KernelBody,
  type KernelOptions,
  type LaunchOptions,
  type OnHost,
} from "../../mod.ts";
import { assert } from "../support/assert.ts";

export { ulpsApart } from "../../bench/ulps.ts";

type HostArguments<P> = { [Name in keyof P]: OnHost<P[Name]> };

/** Launches a body on copies of typed arrays, and gives the arrays as it leaves them. */
export async function launched<P extends Fields, A extends HostArguments<P>>(
  gpu: Context,
  parameters: P,
  body: KernelBody<NoInfer<P>>,
  args: A,
  shape: LaunchOptions = { threads: 1 },
  options?: KernelOptions,
): Promise<A> {
  using buffers = new DisposableStack();
  const entries = Object.entries(args).map(([name, value]) => {
    return [name, ArrayBuffer.isView(value) ? buffers.use(gpu.upload(value as HostArray)) : value];
  });
  kernel(parameters, body, options).launch(Object.fromEntries(entries), shape);
  await gpu.done();
  return Object.fromEntries(
    await Promise.all(entries.map(async ([name, value]) => [name, await value?.read?.() ?? value])),
  );
}

/** As `launched`, and asserts that `reference` leaves the very same arrays. */
export async function sameAsReference<P extends Fields, A extends HostArguments<P>>(
  gpu: Context,
  parameters: P,
  body: KernelBody<NoInfer<P>>,
  args: A,
  shape: LaunchOptions = { threads: 1 },
  options?: KernelOptions,
): Promise<A> {
  const actual = await launched(gpu, parameters, body, args, shape, options);
  const expected = structuredClone(args);
  await kernel(parameters, body, options).reference(expected as never, shape);
  const plain = (all: object) =>
    Object.values(all).map((it) => ArrayBuffer.isView(it) ? [...it as Float64Array] : it);
  assert.deepEqual(plain(actual), plain(expected));
  return actual;
}
