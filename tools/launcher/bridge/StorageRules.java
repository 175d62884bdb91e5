import com.google.common.collect.ImmutableMap;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.firebase.rules.lang.FirebaseRulesProtoCompiler;
import com.google.firebase.rules.lang.common.FirebaseRulesLangOptions;
import com.google.firebase.rules.runtime.common.AsyncRuntimeFunction;
import com.google.firebase.rules.runtime.common.Evaluator;
import com.google.firebase.rules.runtime.impl.DefaultEvaluator;
import com.google.firebase.rules.runtime.utils.PathUtils;
import com.google.firebase.rules.runtime.v1.ExpressionPathValue;
import com.google.firebase.rules.runtime.v1.ExpressionValue;
import com.google.firebase.rules.v1.Source;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;

/** Runs storage.rules on Google's own rules engine. The rules cannot read Firestore from here. */
final class StorageRules {
  record Answer(Map<String, ?> result, List<String> errors, List<String> warnings) {
    static final Answer EMPTY = of(Map.of());

    static Answer of(Map<String, ?> result) {
      return new Answer(result, List.of(), List.of());
    }

    JsonObject toJson() {
      var fields = Map.of("result", result, "errors", errors, "warnings", warnings);
      return new Gson().toJsonTree(fields).getAsJsonObject();
    }
  }

  private final Map<JsonElement, DefaultEvaluator> evaluatorsByName = new HashMap<>();

  Answer compile(JsonObject details) {
    var language = FirebaseRulesLangOptions.builder().allowTernaryOperator(true).build();
    var outcome =
        FirebaseRulesProtoCompiler.createStandalone(language)
            .compile(fill(Source.newBuilder(), details.get("source")));
    if (outcome.hasCompilationError()) {
      var problems = outcome.getIssues().stream().map(issue -> issue.getDescription()).toList();
      return new Answer(Map.of(), problems, List.of());
    }
    var syntaxTree = outcome.getRulesetAst();
    evaluatorsByName.put(details.get("rulesetName"), new DefaultEvaluator(syntaxTree));
    return Answer.of(Map.of("rulesVersion", syntaxTree.getVersion().name().endsWith("2") ? 2 : 1));
  }

  Answer decide(JsonObject details) throws InterruptedException {
    var verdict = evaluatorsByName.get(details.get("rulesetName")).evaluate(new Request(details));
    try {
      return Answer.of(Map.of("permit", verdict.get().permit()));
    } catch (ExecutionException failure) {
      // Cloud Storage refuses a request whose rule throws, so this does too.
      return new Answer(Map.of("permit", false), List.of(), List.of(failure.getMessage()));
    }
  }

  private static <B extends Message.Builder> B fill(B builder, JsonElement json) {
    try {
      JsonFormat.parser().merge(json.toString(), builder);
      return builder;
    } catch (InvalidProtocolBufferException malformed) {
      throw new IllegalArgumentException(malformed);
    }
  }

  /** Shows the Storage emulator's description of a request the way the engine asks for it. */
  private record Request(JsonObject details) implements Evaluator.Context {
    @Override
    public String service() {
      return details.get("service").getAsString();
    }

    @Override
    public String method() {
      return details.get("method").getAsString();
    }

    @Override
    public ExpressionPathValue path() {
      return PathUtils.parseRaw(details.get("path").getAsString());
    }

    @Override
    public ImmutableMap<String, Supplier<ListenableFuture<ExpressionValue>>> variables() {
      return details.getAsJsonObject("variables").entrySet().stream()
          .collect(ImmutableMap.toImmutableMap(Map.Entry::getKey, entry -> lazy(entry.getValue())));
    }

    @Override
    public ImmutableMap<String, AsyncRuntimeFunction> functions() {
      return ImmutableMap.of();
    }

    private static Supplier<ListenableFuture<ExpressionValue>> lazy(JsonElement json) {
      return () -> Futures.immediateFuture(fill(ExpressionValue.newBuilder(), json).build());
    }
  }
}
