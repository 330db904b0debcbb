package dev.grundy.session;

/** The least that a platform can be: it uses nothing from {@code jvm}. */
public final class BarePlatform implements Platform {}
