// Imported for its side effect, before anything that an old Node.js could not even parse.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

// These are the releases that can `require` an ES module, which the libraries rely on.
const supported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);

if (!supported) {
  console.error(
    `Roomledger needs Node.js 20.19, 22.12 or newer, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}
