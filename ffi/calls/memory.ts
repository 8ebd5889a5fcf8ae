import type { DriverMemory } from "../../lib/driver/driver.ts";
import * as C from "../constants.ts";
import { deviceAttribute } from "../device.ts";
import { out, wrap } from "../pointers.ts";
import type { PrimaryContext } from "../primary_context.ts";
import { check } from "../status.ts";
import { CUmemPoolProps } from "../structs.ts";
import { queueCopy, queueFill } from "./transfer.ts";

/** The driver takes half a launch's time to free and allocate, so a few small blocks are kept. */
const SPARES = { most: 8, mostBytes: 2 ** 20 };

interface Spare {
  readonly address: bigint;
  readonly bytes: number;
  /** Only later work on this stream is sure to follow its last use. */
  readonly stream: bigint;
}

/** Allocation and transfer. */
export function memoryCalls(context: PrimaryContext): DriverMemory & { destroyPool(): void } {
  // Our own pool, so that its settings and its end touch no other library's memory.
  let pool: bigint | undefined;
  const readsPageable = 0 !== deviceAttribute(
    context.device,
    C.CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES,
  );
  const hasPools =
    deviceAttribute(context.device, C.CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED) !== 0;
  const allocate = (bytes: number): bigint => {
    check(context.enter().cuMemAlloc_v2(out.first, BigInt(bytes)), "cuMemAlloc");
    return out.first[0]!;
  };
  const free = (address: bigint): void => check(context.enter().cuMemFree_v2(address), "cuMemFree");
  const spares: Spare[] = [];
  const freeSpares = (): void => spares.splice(0).forEach(({ address }) => free(address));
  return {
    memoryInfo() {
      check(context.enter().cuMemGetInfo_v2(out.first, out.second), "cuMemGetInfo");
      return { free: Number(out.first[0]), total: Number(out.second[0]) };
    },
    allocate,
    free,
    allocateOn(bytes, stream) {
      if (!hasPools) return allocate(bytes);
      const at = spares.findLastIndex((spare) => spare.bytes === bytes && spare.stream === stream);
      if (at >= 0) return spares.splice(at, 1)[0]!.address;
      pool ??= createPool(context);
      check(
        context.enter().cuMemAllocFromPoolAsync(out.first, BigInt(bytes), pool, stream),
        "cuMemAllocFromPoolAsync",
      );
      return out.first[0]!;
    },
    freeOn(address, stream, bytes = Infinity) {
      if (hasPools && bytes <= SPARES.mostBytes) {
        if (spares.push({ address, bytes, stream }) <= SPARES.most) return;
        ({ address, stream } = spares.shift()!);
      }
      const cu = context.enter();
      if (hasPools) return check(cu.cuMemFreeAsync(address, stream), "cuMemFreeAsync");
      // A plain free has no place in a stream, so the work before it must end first.
      check(cu.cuStreamSynchronize(stream), "cuStreamSynchronize");
      free(address);
    },
    trimPool(keepBytes) {
      freeSpares();
      if (pool) check(context.enter().cuMemPoolTrimTo(pool, BigInt(keepBytes)), "cuMemPoolTrimTo");
    },
    destroyPool() {
      freeSpares();
      if (pool) check(context.enter().cuMemPoolDestroy(pool), "cuMemPoolDestroy");
    },
    allocatePinned(bytes) {
      check(
        context.enter().cuMemHostAlloc(out.first, BigInt(bytes), C.CU_MEMHOSTALLOC_PORTABLE),
        "cuMemHostAlloc",
      );
      const address = out.first[0]!;
      return { address, buffer: wrap(address, bytes) };
    },
    freePinned(address) {
      check(context.enter().cuMemFreeHost(address), "cuMemFreeHost");
    },
    copy: (copy, stream) => queueCopy(context, copy, stream, readsPageable),
    fill: (fill, stream) => queueFill(context, fill, stream),
  };
}

function createPool(context: PrimaryContext): bigint {
  const cu = context.enter();
  const properties = CUmemPoolProps.clear()
    .set("allocType", C.CU_MEM_ALLOCATION_TYPE_PINNED)
    .set("location.type", C.CU_MEM_LOCATION_TYPE_DEVICE)
    .set("location.id", context.device);
  check(cu.cuMemPoolCreate(out.first, properties.bytes), "cuMemPoolCreate");
  const pool = out.first[0]!;
  // By default a pool gives its memory back at every wait, which defeats it.
  const keepAll = BigUint64Array.of(2n ** 64n - 1n);
  check(
    cu.cuMemPoolSetAttribute(pool, C.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, keepAll),
    "cuMemPoolSetAttribute",
  );
  return pool;
}
