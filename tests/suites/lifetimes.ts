// These collect garbage and count what is freed, so other tests must leave none here.
import "../cuda/lifetime_test.ts";
