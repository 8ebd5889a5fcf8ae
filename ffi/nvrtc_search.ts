// Where toolkits, conda and pip put NVRTC and the headers that go with it.
import { mayAccess, optionalEnv } from "./permissions.ts";

const WINDOWS = Deno.build.os === "windows";
const LIBRARY = WINDOWS ? /^nvrtc64_(\d\d)\d_0\.dll$/ : /^libnvrtc\.so\.(\d+)$/;
const BUILTINS = /^(lib)?nvrtc-builtins(64_\d+\.dll|\.so\.\d+\.\d+)$/;
const MAJOR_VERSIONS = [13, 12];

/** The names in a folder; none if it is absent or not ours to read. */
function list(folder: string): string[] {
  try {
    if (!mayAccess("read", folder)) return [];
    return [...Deno.readDirSync(folder)].map(({ name }) => name).sort().reverse();
  } catch {
    return [];
  }
}

function matching(folder: string, pattern: RegExp): string[] {
  return list(folder).filter((name) => pattern.test(name)).map((name) => `${folder}/${name}`);
}

function foldersUnder(prefix: string): string[] {
  const sitePackages = [
    ...matching(`${prefix}/lib`, /^python3/).flatMap((python) => matching(python, /-packages$/)),
    `${prefix}/Lib/site-packages`,
  ];
  const wheels = sitePackages.flatMap((site) => matching(`${site}/nvidia`, /^(cuda_nvrtc|cu\d+)$/));
  const places = WINDOWS ? ["bin", "bin/x64", "bin/x86_64", "Library/bin"] : ["lib64", "lib"];
  return [prefix, ...wheels].flatMap((root) => places.map((place) => `${root}/${place}`));
}

/** Paths to try, best first. Only WEFT_NVRTC, a library or its folder, if that is set. */
export function nvrtcCandidates(): string[] {
  const override = optionalEnv("WEFT_NVRTC");
  if (override) return [...matching(override, LIBRARY), override];
  const home = optionalEnv("HOME");
  const prefixes = [
    ...["CUDA_HOME", "CUDA_PATH", "VIRTUAL_ENV", "CONDA_PREFIX"].map(optionalEnv),
    "/usr/local/cuda",
    ...matching("/usr/local", /^cuda-/),
    "/opt/cuda",
    home && `${home}/.local`,
    "/usr/local",
    "/opt/conda",
  ].filter((prefix) => prefix !== undefined);
  // Windows' loader searches PATH. Finding the file ourselves tells us where its headers are.
  const onPath = WINDOWS ? optionalEnv("PATH")?.split(";") ?? [] : [];
  return [
    ...[...prefixes.flatMap(foldersUnder), ...onPath].flatMap((folder) =>
      matching(folder, LIBRARY)
    ),
    // The system's loader has a search path of its own.
    ...MAJOR_VERSIONS.map((major) => WINDOWS ? `nvrtc64_${major}0_0.dll` : `libnvrtc.so.${major}`),
  ];
}

/** What lies beside a library: its built-ins, and the folders of cuda_fp16.h and its kin. */
export function nvrtcCompanions(path: string): { builtins: string[]; includePaths: string[] } {
  const folder = folderOf(path);
  if (folder === undefined) return { builtins: [], includePaths: [] };
  let includePaths = headerFolders(folder);
  // A folder on the loader's path may hold only a link to the library.
  if (includePaths.length === 0) includePaths = headerFolders(realFolderOf(path) ?? folder);
  return {
    builtins: matching(folder, BUILTINS),
    includePaths: includePaths.flatMap((found) => [found, ...matching(found, /^cccl$/)]),
  };
}

function folderOf(path: string): string | undefined {
  return path.match(/^(.*)[\\/]/)?.[1];
}

function realFolderOf(path: string): string | undefined {
  try {
    return mayAccess("read", path) ? folderOf(Deno.realPathSync(path)) : undefined;
  } catch {
    return undefined;
  }
}

function headerFolders(libraryFolder: string): string[] {
  return [
    `${libraryFolder}/../include`,
    `${libraryFolder}/../../include`,
    ...matching(`${libraryFolder}/../targets`, /-linux$/).map((target) => `${target}/include`),
    `${libraryFolder}/../../cuda_runtime/include`,
  ].filter((candidate) => list(candidate).includes("cuda_fp16.h"));
}
