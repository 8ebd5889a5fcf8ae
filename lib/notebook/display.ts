/** One output in several media types, of which the notebook shows the richest that it can. */
export interface MediaBundle {
  /** What shows where nothing else can. */
  readonly "text/plain": string;
  /** A table, or pictures with captions. It holds no script. */
  readonly "text/html"?: string;
  /** A picture, in base 64. */
  readonly "image/png"?: string;
  /** A chart, on white. It holds no script, and fetches nothing. */
  readonly "image/svg+xml"?: string;
}

/** Something to end a cell with, or to pass to `Deno.jupyter.display`. */
export interface Display {
  /** Draws it. The kernel does this itself; call it to put the result in a page of your own. */
  render(): Promise<MediaBundle>;
}

/** The method that Deno's kernel looks for on a cell's value. */
const DISPLAY = Symbol.for("Jupyter.display");

/** Makes the kernel show `target`, or the objects whose prototype it is, by calling `render`. */
export function showWith<T extends object>(
  target: T,
  render: (value: T) => MediaBundle | Promise<MediaBundle>,
): T {
  return Object.defineProperty(target, DISPLAY, {
    configurable: true,
    async value(this: T) {
      return await render(this);
    },
  });
}

/** The work waits until the kernel asks, because a cell does not await a promise that it ends in. */
export function display(render: Display["render"]): Display {
  return showWith({ render }, render);
}
