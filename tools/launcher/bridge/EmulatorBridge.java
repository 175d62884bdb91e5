import com.google.cloud.datastore.emulator.firestore.CloudFirestore;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Scanner;

/**
 * Stands in for the two jars that the Firebase CLI would download. The Google Cloud CLI's Firestore
 * emulator does the work of both, because it carries the rules engine that Storage needs.
 */
public final class EmulatorBridge {
  private static final int GREETING_ID = -1;

  public static void main(String[] arguments) throws Exception {
    boolean calledForStorage = arguments.length > 0 && arguments[0].equals("serve");
    if (calledForStorage) {
      answerStorageEmulator();
    } else {
      CloudFirestore.main(withoutOption("--database-edition", arguments));
    }
  }

  /** The older emulator refuses to start on an option that it has never heard of. */
  private static String[] withoutOption(String option, String[] arguments) {
    var remaining = new ArrayList<String>();
    for (int index = 0; index < arguments.length; index++) {
      if (arguments[index].equals(option)) index++;
      else remaining.add(arguments[index]);
    }
    return remaining.toArray(new String[0]);
  }

  /** Talks JSON lines over the standard streams until the Storage emulator closes them. */
  private static void answerStorageEmulator() throws Exception {
    var rules = new StorageRules();
    var questions = new Scanner(System.in, StandardCharsets.UTF_8);
    send(GREETING_ID, StorageRules.Answer.EMPTY);
    while (questions.hasNextLine()) {
      JsonObject question = JsonParser.parseString(questions.nextLine()).getAsJsonObject();
      JsonObject details = question.getAsJsonObject("context");
      StorageRules.Answer answer =
          switch (question.get("action").getAsString()) {
            case "load_ruleset" -> rules.compile(details);
            default -> rules.decide(details);
          };
      send(question.get("id").getAsInt(), answer);
    }
  }

  private static void send(int id, StorageRules.Answer answer) {
    JsonObject message = answer.toJson();
    message.addProperty("id", id);
    message.addProperty("status", "ok");
    System.out.println(message);
  }
}
