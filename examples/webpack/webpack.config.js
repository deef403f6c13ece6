export default {
  mode: 'production',
  output: { module: true, filename: '[name].js' },
  experiments: { outputModule: true },
  // The weights are larger than webpack likes, and load only when the computer first moves.
  performance: false,
};
