import { serve } from "./server.js";

const { address } = await serve(Number(process.argv[2] ?? 8000));
console.log(`The board is at ${address}`);
