/** True on the emulators. The deployed build sets it to false, which drops the code it guards. */
declare const __EMULATED__: boolean;
