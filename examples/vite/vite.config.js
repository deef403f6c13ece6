// Vite 8 needs no setting. The dev server of Vite 7 would move flipline's scripts away from its
// kernels and weights, so it must leave the package alone, but for one CommonJS dependency.
export default {
  optimizeDeps: { exclude: ['flipline'], include: ['flipline > crc-32'] },
};
