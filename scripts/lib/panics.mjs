// The player has no panic hook to print a message, so what only a message would use is taken out of it.

const WORDS_A_PANIC = /::panicking::|::(slice_\w+|unwrap|expect)_fail|fmt::Debug>::fmt/;
/** A panic's location is four words: the address and the length of a file's name, a line and a column. */
const LOCATION_BYTES = 16;

/** Zeroes each location, and each name, in the constants that are loaded at this address. */
function eraseLocations(constants, address) {
  const original = Buffer.from(constants);
  for (let at = 0; at + LOCATION_BYTES <= original.length; at += 4) {
    const start = original.readUInt32LE(at) - address;
    const end = start + original.readUInt32LE(at + 4);
    if (start < 0 || original.toString("latin1", end - 3, end + 1) !== ".rs\0") continue;
    constants.fill(0, start, end).fill(0, at, at + LOCATION_BYTES);
  }
}

/** Gives WebAssembly in which a panic is a plain trap. */
export async function silencePanics(wasm) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  for (let i = 0; i < module.getNumFunctions(); i++) {
    const func = module.getFunctionByIndex(i);
    if (WORDS_A_PANIC.test(binaryen.getFunctionInfo(func).name)) binaryen.Function.setBody(func, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  const silenced = Buffer.from(module.emitBinary());
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const start = silenced.indexOf(Buffer.from(data));
  eraseLocations(silenced.subarray(start, start + data.byteLength), offset);
  return silenced;
}
