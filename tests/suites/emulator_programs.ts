import "../emulator/nvcc_test.ts";
import "../emulator/ordinary_test.ts";
