// The one script that every worker starts from, so that the build shares code and libraries among them.

const MODULES = {
  engine: () => import("./engine.worker.ts"),
  files: () => import("./files.worker.ts"),
  amendment: () => import("./amendment.worker.ts"),
  follow: () => import("./follow.worker.ts"),
  english: () => import("./english.worker.ts"),
};

export type WorkerName = keyof typeof MODULES;

// The starter in spawn.ts waits for this. A top-level await would deadlock, since the modules may import this chunk.
Object.assign(self, { listening: MODULES[self.name as WorkerName]() });
