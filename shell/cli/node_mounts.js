// Part of Emscripten's glue. A second fence around the mounts, which holds whatever happens inside the wasm module.
/* global Module, FS, ERRNO_CODES, fs, nodePath */

// From now on, only what is in these folders can be changed. A later call can only narrow that.
Module.confineWrites = (folders) => {
  const [WRITING, NO_FOLLOW] = [0o1103, 0o400000]; // O_WRONLY, O_RDWR, O_CREAT and O_TRUNC; O_NOFOLLOW
  const roots = folders.map((folder) => nodePath.join(fs.realpathSync.native(folder), "/"));

  function check(path, followsLink) {
    let real;
    try {
      real =
        followsLink && fs.lstatSync(path, { throwIfNoEntry: false })
          ? fs.realpathSync.native(path)
          : nodePath.join(fs.realpathSync.native(nodePath.dirname(path)), nodePath.basename(path));
    } catch (error) {
      throw new FS.ErrnoError(ERRNO_CODES[error.code]);
    }
    if (!roots.some((root) => `${real}/`.startsWith(root))) throw new FS.ErrnoError(ERRNO_CODES.EACCES);
  }

  const onName = (path) => check(path, false);
  const onTarget = (path) => check(path, true);
  const checks = {
    open: (path, flags) => flags & WRITING && check(path, !(flags & NO_FOLLOW)),
    rename: (from, to) => [from, to].forEach(onName),
    symlink: (target, path) => onName(path),
    mkdir: onName,
    rmdir: onName,
    unlink: onName,
    mknod: onTarget,
    chmod: onTarget,
    chown: onTarget,
    truncate: onTarget,
    utime: onTarget,
  };
  for (const [name, checkCall] of Object.entries(checks)) {
    const call = FS[name];
    FS[name] = (...parameters) => {
      checkCall(...parameters);
      return call(...parameters);
    };
  }
};
