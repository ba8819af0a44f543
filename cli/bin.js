#!/usr/bin/env node
// The rest is loaded late, since a Node.js that is too old could not even read it.
import "./node-version.cjs";

void import("./main.ts");
