import "../ffi/current_context_test.ts";
import "../ffi/fallback_test.ts";
import "../ffi/header_test.ts";
import "../ffi/loading_test.ts";
import "../ffi/pools_test.ts";
import "../ffi/start_up_test.ts";
