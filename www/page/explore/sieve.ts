// Keeps or drops patterns by what is written in them.

export type Test = (pattern: string) => boolean;

/**
 * Whether a pattern has a sequence, in which `?` is any throw, or matches a /regular expression/.
 * Either may run round the end. Throws a SyntaxError if an expression cannot be read.
 */
function testFor(text: string): Test {
  const source = text.trim().match(/^\/(.*?)\/?$/)?.[1];
  if (source === undefined) {
    const sequence = text.normalize("NFKC").replace(/\s/g, "");
    const literal = new RegExp(sequence.replace(/[^\w?]/g, "\\$&").replaceAll("?", "\\w"), "i");
    return (pattern) => {
      const throws = pattern.replaceAll(" ", "");
      return literal.test(throws.repeat(1 + Math.ceil(sequence.length / throws.length)));
    };
  }
  const expression = new RegExp(source);
  // An anchor speaks of the pattern as it is listed.
  if (/^\^|\$$/.test(source)) return (pattern) => expression.test(pattern);
  return (pattern) => [...pattern].some((_, i) => expression.test(pattern.slice(i) + pattern.slice(0, i)));
}

/** Nothing, if every pattern would pass. */
export function sieve(keep: string, drop: string): Test | undefined {
  const [isKept, isDropped] = [keep, drop].map((text) => (text.trim() ? testFor(text) : undefined));
  if (!isKept && !isDropped) return undefined;
  return (pattern) => (isKept?.(pattern) ?? true) && !isDropped?.(pattern);
}
