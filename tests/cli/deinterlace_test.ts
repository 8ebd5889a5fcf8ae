import { createHash } from "node:crypto";
import { convert, crop, deinterlace, openVideo, resize, videoOf } from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { argumentsIn, weft, weftInProcess } from "../support/cli.ts";
import { hasGpu } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { frameOf } from "../support/frames.ts";
import { hasShared, sharedPath } from "../support/shared.ts";
import { assertSameClip, noise, ON_CPU, SMALL, stepByStep } from "../video/support.ts";

// The "bwdif" sums are of FFmpeg 9.0.2's own output.
const MD5S = [
  ["realshort_tff_420p8", "frame", "bwdif", "35e37be0cfb5a1c7090e4b52238ab96f"],
  ["realshort_tff_420p8", "field", "bwdif", "47caad533c88757bd07c980cbf618c71"],
  ["trail_bff_420p10", "frame", "bwdif", "3786bae53c834358146760204eba79ad"],
  ["trail_bff_420p10", "field", "bwdif", "9fea68015696e3806b5d607401959ba8"],
  ["realshort_tff_420p8", "frame", "bwdif-classic", "b18a099c6902d785d21333f82f35faba"],
  ["realshort_tff_420p8", "field", "bwdif-classic", "8489e1320f1d24b5ec50018af4a1270e"],
  ["trail_bff_420p10", "frame", "bwdif-classic", "f5e68991cfec46b2aff0637fd18085e3"],
  ["trail_bff_420p10", "field", "bwdif-classic", "6db1d800f65164e99e289b63543a638e"],
] as const;

const framesOf = (path: string) => Array.fromAsync(openVideo(path).frames(ON_CPU));

for (const backend of ["cpu", "cuda"]) {
  const ignore = backend === "cuda" && !hasGpu;

  Deno.test(
    `real clips give the known MD5s [${backend}]`,
    { ignore: ignore || !hasShared },
    async () => {
      using folder = temporaryFolder();
      await Promise.all(MD5S.map(async ([clip, rate, method, expected]) => {
        const [input, out] = [sharedPath(`data/video/${clip}.y4m`), folder.file(`${expected}.y4m`)];
        const flags = ["--rate", rate, "--method", method, "--backend", backend];
        const { code, stderr } = await weftInProcess(["deinterlace", input, out, ...flags]);
        assert.equal(code, 0, stderr);
        assert.match(stderr, new RegExp(`${backend} back end`));
        const md5 = createHash("md5");
        for (const frame of await framesOf(out)) md5.update(frame.bytes());
        assert.equal(md5.digest("hex"), expected, `${clip} ${rate} ${method}`);
      }));
    },
  );

  Deno.test(
    `every Y4M writer's file goes through [${backend}]`,
    { ignore: ignore || !hasShared },
    async () => {
      using folder = temporaryFolder();
      const names = Array.from(
        Deno.readDirSync(sharedPath("data/y4m-writers")),
        ({ name }) => name,
      );
      assert.ok(names.length >= 8);
      const steps = [deinterlace({ fieldOrder: "bff" }), resize({ width: 33, height: 25 })];
      await Promise.all(names.map(async (name) => {
        const [input, out] = [sharedPath(`data/y4m-writers/${name}`), folder.file(name)];
        const flags = ["--field-order", "bff", "--size", "33x25", "--backend", backend];
        const { code, stderr } = await weftInProcess(["deinterlace", input, out, ...flags]);
        assert.equal(code, 0, stderr);
        assertSameClip(await framesOf(out), await stepByStep(await framesOf(input), steps));
      }));
    },
  );

  Deno.test(
    `one pass from pipe to pipe equals separate steps [${backend}]`,
    { ignore },
    async () => {
      using folder = temporaryFolder();
      const clip = noise(30, { ...SMALL, siting: "left" });
      await videoOf(clip).save(folder.file("in.y4m"), ON_CPU);
      const flags = "--start 0.2 --duration 0:01 --crop 18:8:2:4 --matrix 601 --to-matrix 709 " +
        `--size 12X6 --filter LANCZOS --backend ${backend.toUpperCase()}`;
      const { code, bytes, stderr } = await weft(["deinterlace", "-", "-", ...flags.split(" ")], {
        stdin: Deno.readFileSync(folder.file("in.y4m")),
      });
      assert.equal(code, 0, stderr);
      assert.match(
        stderr,
        /25 frames read, 0 repeated, 50 written, 0 decoding errors; .* frames\/s\n$/,
      );
      Deno.writeFileSync(folder.file("out.y4m"), bytes);
      assertSameClip(
        await framesOf(folder.file("out.y4m")),
        await stepByStep(clip.slice(5), [
          crop({ width: 18, height: 8, x: 2, y: 4 }),
          deinterlace(),
          convert({ from: { matrix: "601" }, to: { matrix: "709" } }),
          resize({ width: 12, height: 6, filter: "lanczos" }),
        ]),
      );
    },
  );
}

Deno.test("a crop that would swap the fields named by --field-order is refused", async () => {
  using folder = temporaryFolder();
  const clip = noise(2, { ...SMALL, pixelFormat: "gray", fieldOrder: "progressive" });
  await videoOf(clip).save(folder.file("in.y4m"), ON_CPU);
  const args = "deinterlace in.y4m out.y4m --field-order bff --crop 8:8:0:1 --backend cpu";
  const { code, stderr } = await weft(args.split(" "), { cwd: folder.path });
  assert.deepEqual([code, folder.names()], [1, ["in.y4m"]]);
  assert.match(stderr, /^weft: Cannot crop .* nearest valid crop is 8:8:0:0\n$/);
});

Deno.test("one command with a grade writes the file that separate commands do", async () => {
  using folder = temporaryFolder();
  await videoOf(noise(3)).save(folder.file("0.y4m"), ON_CPU);
  await videoOf([frameOf(SMALL, (x, y) => 90 + 2 * x + y)]).save(folder.file("look.y4m"), ON_CPU);
  const run = async (line: string) => {
    const { code, stderr } = await weftInProcess(argumentsIn(folder.path, line));
    assert.equal(code, 0, stderr);
  };
  await run("convert 0.y4m 1.y4m --crop 18:8:2:4");
  await run("deinterlace 1.y4m 2.y4m");
  await run("convert 2.y4m 3.y4m --matrix 601 --to-matrix 709");
  await run("match 3.y4m fitted.y4m --reference look.y4m --save grade.json");
  await run("match 3.y4m 4.y4m --grade grade.json");
  await run("resize 4.y4m 5.y4m --size 12x6");
  await run(
    "deinterlace 0.y4m once.y4m --crop 18:8:2:4 --matrix 601 --to-matrix 709 --grade grade.json --size 12x6",
  );
  const bytesOf = (name: string) => Deno.readFileSync(folder.file(name));
  assert.notDeepEqual(bytesOf("4.y4m"), bytesOf("3.y4m"));
  assert.deepEqual(bytesOf("once.y4m"), bytesOf("5.y4m"));
});
