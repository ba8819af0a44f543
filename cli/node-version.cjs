// Loading this ends the process on a Node.js that `engines` leaves out. It is CommonJS in old syntax,
// so that those can read it.
const range = require("../package.json").engines.node;

/** Each is `^MAJOR.MINOR.0` or `>=MAJOR.MINOR.0`. */
const lines = range.split(" || ").map((line) => {
  const [major, minor] = line.replace(/^\D+/, "").split(".").map(Number);
  return { major: Number(major), minor: Number(minor), isOpen: line.startsWith(">=") };
});

const [major, minor] = process.versions.node.split(".").map(Number);
const isAllowed = lines.some((line) =>
  major === line.major ? Number(minor) >= line.minor : line.isOpen && Number(major) > line.major,
);

if (!isAllowed) {
  const allowed = lines
    .map(
      (line) => `${line.major}.${line.minor} or ${line.isOpen ? "later" : `a later ${line.major}`}`,
    )
    .join(", or ");
  console.error(
    `Game Night needs Node.js ${allowed}, and this is ${process.versions.node}. Install Node.js 24 from https://nodejs.org.`,
  );
  process.exit(2);
}
