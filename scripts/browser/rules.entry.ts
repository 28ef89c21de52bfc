// The rules of every kind, and the showing of a result. It is loaded at the first sign of a reader.
import { page } from "./page/page.ts";
import { play } from "./play/play.ts";

page.play = play;
