import java.util.*;

public class Gallery {
  static int shown;

  static class Animal {
    String name = "animal";
    int eaten;

    int feed(int cups) {
      return eaten += cups;
    }
  }

  static class Cat extends Animal {
    String name = "Mio";

    int feed(int cups) {
      return eaten += cups / 2; // receiver
    }
  }

  static class Link {
    int value;
    Link next;

    Link(int value, Link next) {
      this.value = value;
      this.next = next;
    }
  }

  static class Fork {
    int key;
    Fork left, right;
  }

  static Fork insert(Fork root, int key) {
    if (root == null) {
      root = new Fork();
      root.key = key;
    } else if (key < root.key) {
      root.left = insert(root.left, key);
    } else {
      root.right = insert(root.right, key);
    }
    return root;
  }

  static void zoo() {
    List<Animal> all = new ArrayList<>(List.of(new Animal(), new Cat()));
    for (Animal a : all) a.feed(2);
  }

  static void list() {
    Link head = new Link(1, new Link(2, new Link(3, new Link(4, null))));
    Link current = head.next;
    current.value = 20; // list
    System.out.println("changed");
  }

  static void tree() {
    Fork root = null;
    for (int key : new int[] {50, 30, 70, 20, 40}) root = insert(root, key);
    insert(root, 80); // tree
    shown++;
  }

  static void map() {
    Map<String, Integer> ages = new HashMap<>(Map.of("Rex", 3, "Mio", 9));
    String note = "<script>a note that is far too long to fit in its box</script>";
    Runnable birthday = () -> ages.merge("Mio", 1, Integer::sum);
    birthday.run(); // map
    shown++;
  }

  static void grid() {
    int[][] board = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}};
    int[] last = board[2];
    char[] word = "glassjar".toCharArray();
    board[1][2] = 70; // grid
    shown++;
  }

  static void crowd() {
    List<Link> all = new ArrayList<>();
    Link head = null;
    for (int i = 0; i < 10_000; i++) all.add(head = new Link(i, head));
    head.value = -1; // crowd
    shown++;
  }

  public static void main(String[] args) {
    System.out.println("Welcome");
    zoo();
    list();
    tree();
    map();
    grid();
    crowd();
  }
}
