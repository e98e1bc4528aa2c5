import { parentPort } from "node:worker_threads";
import { expose, proxy } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { type OpenSession, openSessionHere } from "../../src/models/network-session.ts";

const openSession: OpenSession = async (model, runtime) => proxy(await openSessionHere(model, runtime));

if (parentPort) expose(openSession, nodeEndpoint(parentPort));
