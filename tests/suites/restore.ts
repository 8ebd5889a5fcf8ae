import "../filters/restore/chroma_shift_test.ts";
import "../filters/restore/denoise_test.ts";
import "../filters/restore/motion_test.ts";
import "../filters/restore/network_test.ts";
import "../filters/restore/neural_test.ts";
