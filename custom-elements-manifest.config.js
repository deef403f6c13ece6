/** Editors offer whatever the manifest lists, and the elements have attributes and events alone. */
const withoutMembers = {
  name: 'without-members',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    for (const module of modules) {
      module.declarations = module.declarations.filter(({ kind }) => kind === 'class');
      for (const declaration of module.declarations) declaration.members = [];
    }
  },
};

export default {
  globs: ['dist/elements/{index,base,*-element}.js'],
  outdir: 'dist',
  packagejson: false,
  plugins: [withoutMembers],
};
