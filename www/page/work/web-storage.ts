// Local and session storage, where merely looking throws if the browser denies them.

export function withStorage<Result>(
  kind: "localStorage" | "sessionStorage",
  use: (storage: Storage) => Result,
): Result | undefined {
  try {
    return use(window[kind]);
  } catch {
    return undefined;
  }
}
