// `deno test --doc` runs the manual's examples. This checks that they print what they say.
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";

const MANUAL = Deno.readTextFileSync(new URL("../../docs/tensors.md", import.meta.url));

deviceTest("the manual's examples print what their comments say", async (gpu) => {
  using folder = temporaryFolder();
  const examples = [...MANUAL.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code!);
  assert.ok(examples.length >= 5);
  for (const [index, code] of examples.entries()) {
    const path = folder.file(`${index}.ts`);
    const [imports, body] = code.split("using gpu = await Context.auto();");
    Deno.writeTextFileSync(
      path,
      `${imports} export default async (gpu, console) => {${body}};`,
    );
    const printed: string[] = [];
    const log = (...values: unknown[]) =>
      printed.push(values.map((value) => String(value).replaceAll(",", ", ")).join(" "));
    await (await import(`file://${path}`)).default(gpu, { log });
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
    assert.deepEqual(printed, promised);
  }
});
