// The command in a checkout: brings lib/ up to date first.
import { prepare } from "./prepare.js";

prepare();
await import("../node/tallybook.js");
