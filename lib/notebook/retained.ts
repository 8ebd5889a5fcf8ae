// Deno's kernel evaluates cells through V8's inspector and never releases their values. So a buffer
// that has ended a cell is never collected, however often the cell runs again. Only a snapshot of
// the heap can tell that the inspector is all that holds it.
import { Buffer } from "node:buffer";
import { getHeapSnapshot, getHeapStatistics } from "node:v8";
import type { Lifetime } from "../cuda/lifetimes/lifetime.ts";
import { HeapGraph } from "./heap_graph.ts";

/** Above this a snapshot would take many seconds, and gigabytes. */
const LARGEST_HEAP = 2 ** 28;
const SMALLEST_SHARE = 1 / 16;
/** Unless memory has run out, snapshots take at most this part of the time. */
const DUTY = 1 / 10;

const INSPECTOR_HANDLE = /^\d+ \/ DevTools console$/;
// Dereferencing a WeakRef keeps its target until the event loop turns, which is not a use of it.
const KEPT_FOR_THIS_TURN = "weak_refs_keep_during_job";

/** By this property the snapshot's node for the list is found. */
const marker: { weftSuspects?: readonly WeakRef<object>[] } = {};
let restUntil = 0;

function takeSnapshot(): HeapGraph {
  const stream = getHeapSnapshot();
  const chunks: Uint8Array[] = [];
  for (let chunk; (chunk = stream.read()) !== null;) chunks.push(chunk);
  return new HeapGraph(Buffer.concat(chunks).toString());
}

/** The places in `suspects` of the objects that the inspector holds and nothing else does. */
function heldOnlyByInspector(suspects: readonly WeakRef<object>[]): number[] {
  marker.weftSuspects = suspects;
  const graph = takeSnapshot();
  marker.weftSuspects = undefined;
  const held = graph.reachable((name) => name !== KEPT_FOR_THIS_TURN);
  const used = graph.reachable((name) =>
    name !== KEPT_FOR_THIS_TURN && !INSPECTOR_HANDLE.test(name)
  );
  const lists = graph.targetsOfProperty("weftSuspects").filter((node) =>
    graph.isNamed(node, "Array")
  );
  // Where the snapshot is not as expected, nothing is found and so nothing is disposed.
  if (lists.length !== 1) return [];
  return graph.edgesOf(lists[0]!).filter(({ type }) => type === "element").flatMap((element) => {
    const target = graph.edgesOf(element.to).find(({ name }) => name === "target")?.to;
    return target !== undefined && held[target] && !used[target] ? [Number(element.name)] : [];
  });
}

/** Disposes of the resources that are alive only because a cell once ended in them. */
export function sweepCellValues(lifetimes: readonly Lifetime[], outOfMemory: boolean): void {
  const suspects = lifetimes.filter(({ disposed, owner }) => !disposed && owner?.deref());
  const share = suspects.reduce((sum, { share }) => sum + share, 0);
  const began = performance.now();
  const isDue = outOfMemory ? share > 0 : share >= SMALLEST_SHARE && began >= restUntil;
  if (!isDue || getHeapStatistics().used_heap_size > LARGEST_HEAP) return;
  for (const index of heldOnlyByInspector(suspects.map(({ owner }) => owner!))) {
    suspects[index]!.dispose();
  }
  restUntil = began + (performance.now() - began) / DUTY;
}
