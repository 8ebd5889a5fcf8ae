// How `declareOptions` checks an object. It runs for every copy and frame, so it visits only the
// members that the object has, and works out what each name means only once.
import { describe } from "./checks.ts";
import { type Resemblance, resemblance } from "./misspelling.ts";

/** Throws unless `value` suits the option called `name`. `action` follows "Cannot". */
export interface Rule {
  (action: string, name: string, value: unknown): void;
  /** Whether the rule is also applied to an option that is absent. */
  readonly isRequired?: boolean;
  /** The usual spelling of a value that has passed. */
  readonly respell?: (value: unknown) => unknown;
}

/** What an object may hold besides the declared options. By default, nothing. */
export interface Extras {
  /**
   * Whether it may have any other member that is not a misspelt option. This is for objects that
   * serve other purposes too, such as a frame's format given as a size, or a class instance.
   */
  readonly open?: boolean;
  /** Options of the functions that may be given the same object. Those check their values. */
  readonly siblings?: RulesByName;
}

type RulesByName = Readonly<Record<string, Rule>>;
type Members = Record<string, unknown>;

/** What a name is to one declaration: an option, the lookalike of one, or neither. */
interface Meaning {
  readonly check: Rule | undefined;
  readonly isRequired: boolean;
  readonly respell: Rule["respell"];
  readonly lookalike: Resemblance | undefined;
}

function meaning(check?: Rule, lookalike?: Resemblance): Meaning {
  return { check, isRequired: check?.isRequired ?? false, respell: check?.respell, lookalike };
}

/** Whether a value is an object of members by name, which a list or a map is not. */
export function isRecord(value: unknown): value is Members {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** One function's options. */
export class Declaration {
  readonly #names: readonly string[];
  readonly #required: readonly string[];
  /** The siblings' rules as well as its own. */
  readonly #known: RulesByName;
  readonly #isOpen: boolean;
  readonly #meanings = new Map<string, Meaning>();
  readonly #namesByPrototype = new WeakMap<object, readonly string[]>();

  constructor(rules: RulesByName, { open = false, siblings }: Extras) {
    this.#names = Object.keys(rules);
    this.#required = this.#names.filter((name) => rules[name]!.isRequired);
    this.#known = { ...siblings, ...rules };
    this.#isOpen = open;
    for (const name in this.#known) this.#meanings.set(name, meaning(rules[name]));
  }

  /** The options, or a copy of them if any is respelt. */
  check(action: string, given: unknown): Members {
    const isPlain = (given as object | undefined)?.constructor === Object;
    if (!isPlain && !this.#canHoldOptions(given)) {
      throw new TypeError(`Cannot ${action}: expected ${this.#wanted}, not ${describe(given)}`);
    }
    const options = given as Members;
    let respelt: Members | undefined;
    let requiredCount = 0;
    for (const name in options) {
      const meaning = this.#meanings.get(name) ?? this.#learn(name);
      if (!meaning) {
        throw new TypeError(`Cannot ${action}: there is no option "${name}", only ${this.#wanted}`);
      }
      if (!meaning.check && !meaning.lookalike) continue;
      const value = options[name];
      if (value === undefined) continue;
      if (meaning.isRequired) requiredCount++;
      respelt = this.#checkMember(action, options, name, value, meaning, respelt);
    }
    if (!isPlain) {
      for (const name of this.#inheritedNames(Object.getPrototypeOf(options))) {
        const value = options[name];
        if (value === undefined) continue;
        respelt = this.#checkMember(
          action,
          options,
          name,
          value,
          this.#meanings.get(name)!,
          respelt,
        );
      }
    }
    if (requiredCount < this.#required.length) {
      for (const name of this.#required) {
        if (options[name] === undefined) this.#known[name]!(action, name, undefined);
      }
    }
    return respelt ?? options;
  }

  get #wanted(): string {
    return `{ ${(this.#names.length > 0 ? this.#names : Object.keys(this.#known)).join(", ")} }`;
  }

  /** An open object may even be iterable or a function, so long as it has one of the options. */
  #canHoldOptions(value: unknown): boolean {
    if (isRecord(value)) return true;
    return this.#isOpen && Object(value) === value && !Array.isArray(value) &&
      this.#names.some((name) => name in (value as object));
  }

  /** What a name that was not declared means. Nothing, if such names are refused. */
  #learn(name: string): Meaning | undefined {
    if (!this.#isOpen) return undefined;
    const learnt = meaning(undefined, resemblance(name, Object.keys(this.#known)));
    this.#meanings.set(name, learnt);
    return learnt;
  }

  /** A class's methods and getters that are options or look like them: `for in` skips them. */
  #inheritedNames(prototype: object | null): readonly string[] {
    if (prototype === null || prototype === Object.prototype) return [];
    return this.#namesByPrototype.get(prototype) ??
      this.#namesByPrototype.getOrInsert(prototype, [
        ...Object.getOwnPropertyNames(prototype).filter((name) => {
          const meaning = this.#meanings.get(name) ?? this.#learn(name);
          return meaning?.check ?? meaning?.lookalike;
        }),
        ...this.#inheritedNames(Object.getPrototypeOf(prototype)),
      ]);
  }

  /** Gives back `respelt`, which is made when the first value is respelt. */
  #checkMember(
    action: string,
    options: Members,
    name: string,
    value: unknown,
    { check, respell, lookalike }: Meaning,
    respelt: Members | undefined,
  ): Members | undefined {
    if (lookalike && this.#isMisspelt(options, value, lookalike)) {
      throw new TypeError(
        `Cannot ${action}: there is no option "${name}". Did you mean "${lookalike.meant}"?`,
      );
    }
    check?.(action, name, value);
    if (!respell || respell(value) === value) return respelt;
    respelt ??= Object.fromEntries(this.#names.map((name) => [name, options[name]]));
    respelt[name] = respell(value);
    return respelt;
  }

  /** A doubtful name is a mistake only if it stands in for an absent option, and would suit it. */
  #isMisspelt(options: Members, value: unknown, { meant, isEvident }: Resemblance): boolean {
    if (isEvident) return true;
    if (!this.#names.includes(meant) || options[meant] !== undefined) return false;
    try {
      this.#known[meant]!("", meant, value);
      return true;
    } catch (error) {
      return error instanceof RangeError;
    }
  }
}
