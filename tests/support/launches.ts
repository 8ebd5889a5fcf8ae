import { Kernel } from "../../lib/cuda/code/kernel.ts";
import { assert } from "./assert.ts";

/** Fails unless `work` launches a kernel. Without that, the reference is only compared with itself. */
export async function assertLaunches<T>(label: string, work: () => Promise<T>): Promise<T> {
  const { launch } = Kernel.prototype;
  let launches = 0;
  Kernel.prototype.launch = function (...args) {
    launches++;
    return launch.apply(this, args);
  };
  try {
    const result = await work();
    assert.ok(launches > 0, `${label} launched no kernel`);
    return result;
  } finally {
    Kernel.prototype.launch = launch;
  }
}
