import java.awt.*;
import java.awt.geom.*;
import java.awt.image.BufferedImage;
import java.beans.*;
import java.io.*;
import java.util.concurrent.Callable;
import javax.swing.*;

public class BeansWithoutWindows {
    public static class Pet {
        private String name = "";
        public String getName() { return name; }
        public void setName(String name) { this.name = name; }
        public boolean isHungry() { return true; }
    }

    static void show(Callable<?> action) {
        try {
            System.out.println(action.call());
        } catch (Throwable thrown) {
            System.out.println(thrown instanceof HeadlessException ? "headless" : thrown);
        }
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("java.awt.headless", "true");
        for (PropertyDescriptor property : Introspector.getBeanInfo(Pet.class).getPropertyDescriptors())
            System.out.println(property.getName() + " " + property.getPropertyType() + " " + property.getWriteMethod());
        Pet pet = new Pet();
        new Statement(pet, "setName", new Object[] {"Rex"}).execute();
        var bytes = new ByteArrayOutputStream();
        try (var encoder = new XMLEncoder(bytes)) { encoder.writeObject(pet); }
        show(() -> ((Pet) new XMLDecoder(new ByteArrayInputStream(bytes.toByteArray())).readObject()).getName());
        show(() -> PropertyEditorManager.findEditor(int.class).getClass());
        show(() -> Color.ORANGE.darker() + " " + new Point(1, 2) + new Dimension(3, 4) + new Insets(1, 2, 3, 4));
        show(() -> new Rectangle(0, 0, 4, 4).intersection(new Rectangle(2, 2, 5, 5)));
        show(() -> new Area(new Ellipse2D.Double(0, 0, 4, 4)).contains(2, 2));
        show(() -> new Font("Serif", Font.BOLD, 12).getSize());
        show(() -> {
            var image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
            image.setRGB(1, 1, 0x123456);
            var png = new ByteArrayOutputStream();
            javax.imageio.ImageIO.write(image, "png", png);
            return Integer.toHexString(javax.imageio.ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(1, 1));
        });
        show(() -> new javax.swing.table.DefaultTableModel(2, 3).getColumnName(2));
        show(() -> new Frame("title"));
        show(() -> new JFrame("title"));
        show(() -> new Button("press"));
        show(() -> new JPanel().getComponentCount());
        show(() -> new JButton("press").getText());
        show(() -> JOptionPane.showInputDialog("name?"));
        show(() -> Toolkit.getDefaultToolkit().getScreenSize());
        show(() -> GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice());
        show(Robot::new);
        show(Desktop::isDesktopSupported);
        SwingUtilities.invokeAndWait(() -> System.out.println(SwingUtilities.isEventDispatchThread()));
    }
}
