package dev.grundy.lsp;

/** Why a message cannot be answered, with the protocol's number for that. */
final class Refusal extends RuntimeException {
    static final int NOT_JSON = -32700;
    static final int INVALID_REQUEST = -32600;
    static final int UNKNOWN_METHOD = -32601;
    static final int INVALID_PARAMETERS = -32602;
    static final int INTERNAL = -32603;
    static final int NOT_INITIALIZED = -32002;

    private static final long serialVersionUID = 1;

    final int code;
    final String reason;

    Refusal(int code, String reason) {
        super(reason);
        this.code = code;
        this.reason = reason;
    }
}
