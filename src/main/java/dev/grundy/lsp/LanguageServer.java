package dev.grundy.lsp;

import dev.grundy.editor.Draft;
import dev.grundy.editor.Place;
import dev.grundy.render.json.JsonWriter;
import dev.grundy.source.FileAccess;
import dev.grundy.source.Problem;
import dev.grundy.source.Source;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the messages of one editor, and answers each before it returns. Whoever carries them adds any framing. */
public final class LanguageServer {
    /** The protocol's number for an editor that sends the whole text at each change. */
    private static final int WHOLE_TEXTS = 1;

    private static final int LOGGED_ERROR = 1;

    private final Documents documents;
    private final Consumer<String> out;
    private boolean isInitialized;
    private boolean isShutDown;
    private boolean hasExited;

    public LanguageServer(FileAccess files, Consumer<String> out) {
        this.documents = new Documents(files);
        this.out = out;
    }

    /** Whatever goes wrong with one message is told to the editor, and the next is taken as usual. */
    public void receive(String json) {
        Json message;
        try {
            message = Json.parse(json);
        } catch (Refusal refusal) {
            out.accept(error(null, refusal));
            return;
        }
        Json id = message.get("id");
        Json method = message.get("method");
        boolean hasId = id.isText() || id.isInteger();
        if (method.isText() && hasId) {
            out.accept(response(id, method.text(), message.get("params")));
        } else if (method.isText() && !id.isPresent()) {
            attempt(() -> notice(method.text(), message.get("params")));
        } else if (!message.get("result").isPresent() && !message.get("error").isPresent()) {
            out.accept(error(hasId ? id : null, new Refusal(Refusal.INVALID_REQUEST, "the message is not a request")));
        }
    }

    /** Whether the editor has said {@code exit}. */
    public boolean hasExited() {
        return hasExited;
    }

    /** Whether the editor has said {@code shutdown}, as it must before it leaves. */
    public boolean isShutDown() {
        return isShutDown;
    }

    private String response(Json id, String method, Json parameters) {
        try {
            return message(json -> {
                identify(json, id);
                answer(method, parameters, json.key("result"));
            });
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            return error(id, refusalFor(failure));
        }
    }

    private void answer(String method, Json parameters, JsonWriter result) {
        if (isShutDown) {
            throw new Refusal(Refusal.INVALID_REQUEST, "the server has been shut down");
        }
        if (method.equals("initialize") && isInitialized) {
            throw new Refusal(Refusal.INVALID_REQUEST, "the server is initialized already");
        }
        if (!method.equals("initialize") && !isInitialized) {
            throw new Refusal(Refusal.NOT_INITIALIZED, "`initialize` must come first");
        }
        switch (method) {
            case "initialize" -> {
                isInitialized = true;
                result.nested(LanguageServer::introduce);
            }
            case "shutdown" -> {
                isShutDown = true;
                result.nothing();
            }
            case "textDocument/completion" -> new Queries(documents, parameters).completion(result);
            case "textDocument/hover" -> new Queries(documents, parameters).hover(result);
            case "textDocument/definition" -> new Queries(documents, parameters).definition(result);
            case "textDocument/documentSymbol" -> new Queries(documents, parameters).symbols(result);
            case "textDocument/semanticTokens/full" ->
                SemanticTokens.write(result, documents.named(parameters.get("textDocument")));
            default -> throw new Refusal(Refusal.UNKNOWN_METHOD, "there is no method `" + method + "`");
        }
    }

    private static void introduce(JsonWriter json) {
        json.key("capabilities").nested(can -> {
            can.key("positionEncoding").text("utf-16");
            can.key("textDocumentSync").nested(sync -> {
                sync.key("openClose").truth(true);
                sync.key("change").number(WHOLE_TEXTS);
                sync.key("save").truth(true);
            });
            can.key("completionProvider")
                    .nested(completion -> completion.key("triggerCharacters").array(List.of("\"", "/"), json::text));
            can.key("hoverProvider").truth(true);
            can.key("definitionProvider").truth(true);
            can.key("documentSymbolProvider").truth(true);
            can.key("semanticTokensProvider").nested(tokens -> {
                tokens.key("legend").nested(legend -> {
                    legend.key("tokenTypes").array(SemanticTokens.LEGEND, json::text);
                    legend.key("tokenModifiers").array(List.<String>of(), json::text);
                });
                tokens.key("full").truth(true);
            });
        });
        json.key("serverInfo").nested(server -> server.key("name").text("grundy"));
    }

    private void notice(String method, Json parameters) {
        hasExited |= method.equals("exit");
        if (!isInitialized || isShutDown) {
            return;
        }
        Json named = parameters.get("textDocument");
        switch (method) {
            case "textDocument/didOpen" -> changed(documents.open(named));
            case "textDocument/didChange" ->
                changed(documents.change(named, parameters.get("contentChanges").items()));
            case "textDocument/didClose" -> {
                Document closed = documents.close(named);
                publish(closed.with(null, ""), List.of());
                documents.readersOf(closed).forEach(this::check);
            }
            case "textDocument/didSave", "workspace/didChangeWatchedFiles" ->
                documents.readers().forEach(this::check);
            default -> {
                // The protocol lets a server pass over any other notification.
            }
        }
    }

    private void changed(Document document) {
        check(document);
        documents.readersOf(document).forEach(this::check);
    }

    private void check(Document document) {
        if (!attempt(() -> publish(document, documents.check(document)))) {
            // Or the mistakes of the text before would stay.
            Problem problem = Problem.limit("the text could not be checked; it may be too large, or nested too deeply");
            Place start = new Place(Source.of("", ""), 0, 0);
            publish(document, List.of(new Draft.Mistake(problem.diagnostic(), start, start)));
        }
    }

    private void publish(Document document, List<Draft.Mistake> mistakes) {
        tell("textDocument/publishDiagnostics", json -> {
            json.key("uri").text(document.uri());
            Long version = document.version();
            if (version != null) {
                json.key("version").number(version.longValue());
            }
            Diagnostics.write(json, document, mistakes, documents);
        });
    }

    /** A notification has no response, so its failure goes to the editor's log. Gives whether all went well. */
    private boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            tell("window/logMessage", json -> {
                json.key("type").number(LOGGED_ERROR);
                json.key("message").text(refusalFor(failure).reason);
            });
            return false;
        }
    }

    private static Refusal refusalFor(Throwable failure) {
        return failure instanceof Refusal refusal
                ? refusal
                : new Refusal(
                        Refusal.INTERNAL,
                        failure instanceof Error
                                ? "the text is too large, or nested too deeply, to be checked here"
                                : "grundy failed: " + failure);
    }

    private void tell(String method, Consumer<JsonWriter> parameters) {
        out.accept(message(json -> {
            json.key("method").text(method);
            json.key("params").nested(parameters);
        }));
    }

    private static String error(@Nullable Json id, Refusal refusal) {
        return message(json -> {
            identify(json, id);
            json.key("error").nested(error -> {
                error.key("code").number(refusal.code);
                error.key("message").text(refusal.reason);
            });
        });
    }

    private static void identify(JsonWriter json, @Nullable Json id) {
        json.key("id");
        if (id == null) {
            json.nothing();
        } else if (id.isText()) {
            json.text(id.text());
        } else {
            json.number(id.integer());
        }
    }

    private static String message(Consumer<JsonWriter> fields) {
        return JsonWriter.object(json -> {
                    json.key("jsonrpc").text("2.0");
                    fields.accept(json);
                })
                .trim();
    }
}
