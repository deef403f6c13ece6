// What a kernel with the trainer exports. src/training/trainer.ts describes the same for the host.
export * from './index';
export { probeDepth, setDeviations } from './search/probcut';
export { fit, meanError } from './training/fit';
export {
  adoptWeights,
  correctHead,
  initializeModel,
  MODEL_BYTES,
  roundModel,
  spreadFirstHead,
} from './training/model';
export { playGame } from './training/self-play';
