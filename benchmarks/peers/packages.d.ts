// Left untyped, so that tsc checks these scripts the same with or without their packages installed.
// For that, `noResolve` in tsconfig.json also keeps it out of this folder's node_modules.
declare module "node:*";
declare module "@colyseus/*";
declare module "boardgame.io/*";
declare module "ws";
