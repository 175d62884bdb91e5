// Preloaded into the Firebase CLI. The channel to the launcher closes when the launcher asks for
// a stop and also when it is killed, so the emulators never outlive it.
process.once('disconnect', () => {
  if (!process.emit('SIGINT', 'SIGINT')) process.exit(1);
});
