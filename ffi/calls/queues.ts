import type { DriverQueues } from "../../lib/driver/driver.ts";
import { pauseDecoders } from "../capture_locks.ts";
import * as C from "../constants.ts";
import { library } from "../library.ts";
import { out } from "../pointers.ts";
import type { PrimaryContext } from "../primary_context.ts";
import { check } from "../status.ts";
import { CUgraphExecUpdateResultInfo } from "../structs.ts";

function isReady(status: number, call: string): boolean {
  if (status === C.CUDA_ERROR_NOT_READY) return false;
  check(status, call);
  return true;
}

/** Streams, events and graphs. */
export function queueCalls(context: PrimaryContext): DriverQueues {
  const isEventDone = (event: bigint) => {
    return isReady(context.enter().cuEventQuery(event), "cuEventQuery");
  };

  let pause: Disposable | undefined;

  function withCapturedGraph<T>(stream: bigint, use: (graph: bigint) => T): T {
    using _ = pause;
    const cu = context.enter();
    check(cu.cuStreamEndCapture(stream, out.first), "cuStreamEndCapture");
    const graph = out.first[0]!;
    try {
      return use(graph);
    } finally {
      cu.cuGraphDestroy(graph);
    }
  }

  return {
    createStream() {
      check(context.enter().cuStreamCreate(out.first, C.CU_STREAM_NON_BLOCKING), "cuStreamCreate");
      return out.first[0]!;
    },
    destroyStream(stream) {
      check(context.enter().cuStreamDestroy_v2(stream), "cuStreamDestroy");
    },
    isStreamDone: (stream) => isReady(context.enter().cuStreamQuery(stream), "cuStreamQuery"),
    synchronizeStream(stream) {
      check(context.enter().cuStreamSynchronize(stream), "cuStreamSynchronize");
    },
    waitForEvent(stream, event) {
      check(context.enter().cuStreamWaitEvent(stream, event, 0), "cuStreamWaitEvent");
    },

    createEvent(timing) {
      const flags = timing ? C.CU_EVENT_DEFAULT : C.CU_EVENT_DISABLE_TIMING;
      check(context.enter().cuEventCreate(out.first, flags), "cuEventCreate");
      return out.first[0]!;
    },
    destroyEvent(event) {
      context.afterWaits(() => check(context.enter().cuEventDestroy_v2(event), "cuEventDestroy"));
    },
    recordEvent(event, stream) {
      check(context.enter().cuEventRecord(event, stream), "cuEventRecord");
    },
    isEventDone,
    synchronizeEvent(event) {
      check(context.enter().cuEventSynchronize(event), "cuEventSynchronize");
    },
    async eventDone(event) {
      // Asking is far cheaper than a trip to the thread pool.
      if (isEventDone(event)) return;
      const wait = library().nonblocking.cuEventSynchronize(event);
      check(await context.track(wait), "cuEventSynchronize");
    },
    elapsedMilliseconds(start, end) {
      check(context.enter().cuEventElapsedTime(out.float, start, end), "cuEventElapsedTime");
      return out.float[0]!;
    },

    beginCapture(stream) {
      using onFailure = new DisposableStack();
      pause = onFailure.use(pauseDecoders(context));
      // The stricter modes would make an allocation, even on another thread, spoil the capture.
      check(
        context.enter().cuStreamBeginCapture_v2(stream, C.CU_STREAM_CAPTURE_MODE_RELAXED),
        "cuStreamBeginCapture",
      );
      onFailure.move();
    },
    endCapture: (stream) =>
      withCapturedGraph(stream, (graph) => {
        const status = context.enter().cuGraphInstantiateWithFlags(out.first, graph, 0n);
        check(status, "cuGraphInstantiate");
        return out.first[0]!;
      }),
    endCaptureInto: (stream, executable) =>
      withCapturedGraph(stream, (graph) => {
        const result = CUgraphExecUpdateResultInfo.bytes;
        const status = context.enter().cuGraphExecUpdate_v2(executable, graph, result);
        if (status === C.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE) return false;
        check(status, "cuGraphExecUpdate");
        return true;
      }),
    launchGraph(graph, stream) {
      check(context.enter().cuGraphLaunch(graph, stream), "cuGraphLaunch");
    },
    destroyGraph(graph) {
      check(context.enter().cuGraphExecDestroy(graph), "cuGraphExecDestroy");
    },
  };
}
