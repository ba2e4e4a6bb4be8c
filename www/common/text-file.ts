/** Unlike `Blob.text()`, this heeds a byte-order mark, which is how Windows marks UTF-16. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = reject;
    reader.onload = () => resolve(`${reader.result}`);
    reader.readAsText(file);
  });
}
