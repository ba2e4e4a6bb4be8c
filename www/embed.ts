// dist/embed.js: gives the player in embed.html the attributes in the address, as in #pattern=531&prop=club.

function apply(): void {
  const player = document.querySelector("siteswap-player");
  const { observedAttributes } = customElements.get("siteswap-player") as unknown as { observedAttributes: string[] };
  const given = new URLSearchParams(location.hash.slice(1) || "pattern=3");
  // Only the player's own attributes are taken, or an address could set an event handler.
  for (const name of observedAttributes) {
    const value = given.get(name);
    if (value === null) player?.removeAttribute(name);
    else player?.setAttribute(name, value);
  }
}

apply();
addEventListener("hashchange", apply);

export {};
