const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(server|client|tests)/' }),
    forbid('server-without-client', { path: '^server/' }, { path: '^(client|tests)/' }),
    forbid('client-without-server', { path: '^client/' }, { path: '^(server|tests)/' }),
    forbid('no-node-in-browsers', { path: '^(shared|client)/' }, { dependencyTypes: ['core'] }),
    forbid('pure-room', { path: '^server/room/' }, { pathNot: '^(server/room|shared)/' }),
    forbid('no-dev-packages-at-run-time', { path: '^server/' }, { dependencyTypes: ['npm-dev'], pathNot: '@types/' }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
