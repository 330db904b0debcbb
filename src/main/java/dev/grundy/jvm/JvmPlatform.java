package dev.grundy.jvm;

import dev.grundy.session.Platform;

/** A Java virtual machine. Each library is loaded when it is first needed. */
public final class JvmPlatform implements Platform {}
