import { expose } from "comlink";
import { openFile } from "../files/open.ts";
import { saveFile } from "../files/save.ts";
import { startPulse } from "./supervisor.ts";

const fileWork = { openFile, saveFile };

export type FileWork = typeof fileWork;

startPulse();
expose(fileWork);
